"""Every claim of a hint is checked here by replaying its line through the rules."""

from collections import Counter
from random import Random

from freecell import deal, legal_moves, play, rules, solve
from freecell.coach.plans import first_plan, plans
from freecell.coach.turns import moves_of, plays_of
from freecell.position import is_column
from tests.support.positions import EVERY_KIND

GAMES = [*EVERY_KIND[:8], EVERY_KIND[10]]


def wins(random):
    """A start, some way off the solver's own road, and a short win from it."""
    while True:
        position = deal(random.randrange(1, 10**6), random.choice(GAMES))
        for _ in range(random.randrange(3)):
            if moves := legal_moves(position):
                position = play(position, random.choice(moves))
        if moves := solve(position, "short", 3000).moves:
            yield position, moves


def positions_along(plan):
    """Before each move of the line, and after the last, by the rules alone."""
    positions = [plan.line[0].before]
    for each in plan.line:
        positions.append(rules.play_automatic(play(positions[-1], each.move), autoplay=True)[0])
    return positions


def check_aim(plan, start, end):
    kind, card, pile = plan.aim
    assert start.locate(card)[0] == pile != "h"
    now, covering = end.locate(card)
    if kind == "home":
        assert now == "h"
    elif kind == "column":
        assert (start.pile(pile)[0], end.pile(pile)) == (card, ())
    elif kind == "cell":
        assert (is_column(pile), end.pile(pile)) == (False, ())
    elif kind == "uncover":
        assert (start.locate(card)[1] > 0, covering) == (True, 0)
    else:
        assert now != pile
        assert rules.builds_on(end.variant, card, end.pile(now)[-covering - 2])
    if plan.blockers:
        assert start.pile(pile)[-len(plan.blockers) - 1 :] == (card, *plan.blockers)


def check_purpose(plan, positions, at):
    (kind, index), move = plan.purposes[at], plan.line[at].move
    moved, left = positions[at].moved_cards(move), positions[at].pile(move.source)[: -move.size]
    if kind == "aim":
        assert at == len(plan.plays) - 1
    elif kind == "off":
        assert plan.aim.card in left
    elif kind != "none":
        assert index > at
        then, later = positions[index], plan.line[index].move
        taken = then.moved_cards(later)
        onto = then.pile(later.target)[-1:] if later.target != "h" else ()
        if kind in ("cell", "room"):
            # With that cell still full, the later move could not be played.
            assert not is_column(move.source)
            cells = list(then.cells)
            cells[cells.index(None)] = moved[0]
            tight = then._replace(cells=tuple(cells))
            assert rules.refusal(tight, later)
            assert kind == "room" or not tight.free_cells
        else:
            assert {
                "landing": onto and onto[0] in left,
                "reach": taken[0] in left,
                "base": onto == moved[-1:],
                "carry": moved[0] in taken[1:],
            }[kind]


def test_every_claim_of_1000_hints_is_true_and_nearly_all_are_linked_to_their_aim():
    purposes, aims = Counter(), Counter()
    for start, moves in wins(Random(1941)):
        line, length = plays_of(start, moves), rules.replay(start, moves)[1]
        while line:
            plan = first_plan(line)
            positions = positions_along(plan)
            assert positions[-1].is_won
            assert rules.replay(positions[0], moves_of(plan.line))[1] <= length
            assert len(plan.plays) <= 6
            check_aim(plan, positions[0], positions[len(plan.plays)])
            for at in range(len(plan.plays)):
                check_purpose(plan, positions, at)
            purposes[plan.purposes[0].kind] += 1
            aims[plan.aim.kind] += 1
            line, length = plan.line[1:], length - plan.line[0].cost
        if purposes.total() >= 1000:
            break
    assert purposes["none"] <= 0.05 * purposes.total()
    assert len(aims) == 5
    assert aims["home"] + aims["column"] > 0.7 * aims.total()


def test_a_win_is_cut_into_plans_with_no_move_added():
    moves = solve(deal(617)).moves
    cut = list(plans(plays_of(deal(617), moves)))
    end, length = rules.replay(deal(617), moves_of(each for plan in cut for each in plan.plays))
    assert (end.is_won, length <= rules.replay(deal(617), moves)[1]) == (True, True)
    assert 5 < len(cut) < length
