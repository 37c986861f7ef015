"""The page's end of the bridge."""

import json

from freecell import to_record
from freecell.bridge import connect


class Page:
    """Talks to the bridge as the worker does."""

    def __init__(self, game):
        self.handle = connect()
        self.view = self.call("load", record=to_record(game))

    def reply(self, op, **details):
        return json.loads(self.handle(json.dumps({"op": op, **details})))

    def call(self, op, **details):
        return self.reply(op, **details)["value"]

    def start(self, question, number=1, priority=0, **details):
        if question != "newDeal":
            details = {"record": self.view["record"], **details}
        self.call("ask", number=number, question=question, priority=priority, details=details)

    def news(self):
        while True:
            report = self.call("work")
            yield from report["news"]
            if not report["isBusy"]:
                return

    def ask(self, question, **details):
        self.start(question, **details)
        return list(self.news())[-1]["answer"]

    def move(self, card, target, autoplay=True):
        self.view = self.call("move", card=card, target=target, autoplay=autoplay)
        return self.view
