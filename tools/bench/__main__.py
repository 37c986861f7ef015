"""./build.sh bench NAME"""

import argparse

from tools.bench import coach, memory, page, solver


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench")
    parser.add_argument("name", choices=["solver", "coach", "memory", "page"])
    parser.add_argument(
        "--deals", type=int, default=2000, help="solver: run quick on deals 1 to this many"
    )
    options = parser.parse_args()
    if options.name == "solver":
        solver.run(options.deals)
    elif options.name == "coach":
        coach.run()
    elif options.name == "memory":
        memory.run()
    else:
        page.run()


main()
