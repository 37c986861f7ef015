import subprocess

import pytest

from tests.support.commands import FREECELL


@pytest.fixture
def freecell(tmp_path):
    def run(*arguments, given=None):
        return subprocess.run(
            [*FREECELL, *map(str, arguments)],
            input=given,
            capture_output=True,
            text=True,
            cwd=tmp_path,
            timeout=200,
        )

    return run
