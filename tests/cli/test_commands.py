import subprocess
import sys
from importlib.metadata import version

from tests.servers import run_cli, write_site


def test_the_version_is_the_packages(showround):
    assert showround("--version").out == f"showround {version('showround')}\n"


def test_an_unknown_option_is_met_with_the_nearest(showround):
    ended = showround("serve", "site", "--prot", "1")
    assert ended.status == 2
    assert "--port" in ended.err


def test_a_site_in_any_script_prints_to_a_narrow_terminal(tmp_path):
    site = write_site(tmp_path, {"index.html": '<meta charset="utf-8"><h1>Menu</h1><p>Ramen is ラーメン here.</p>'})
    done = run_cli("inspect", site, env={"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (0, "")
    assert r"Ramen is \u30e9" in done.stdout


def test_help_loads_none_of_the_slow_libraries():
    listing = [sys.executable, "-c", "import sys, showround.cli.commands; print(*sys.modules)"]
    loaded = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "onnxruntime", "sqlalchemy", "starlette", "httpx2"}.isdisjoint(loaded)


def test_the_server_starts_without_what_only_the_console_or_a_model_needs():
    listing = [sys.executable, "-c", "import sys, showround.cli.serve; print(*sys.modules)"]
    loaded = subprocess.run(listing, capture_output=True, text=True, check=True).stdout.split()
    assert {"jinja2", "markdown_it", "aiohttp", "alembic"}.isdisjoint(loaded)
