import shlex
import shutil

import pytest

from showround.config import Settings
from showround.config.hosted import load_site
from showround.config.load import load_settings, read_secrets
from showround.server.sites import Sites
from tests.owners import at_console
from tests.servers import Server, run_cli, running_cli, write_site


def test_it_writes_a_config_and_private_secrets_and_never_over_them(tmp_path):
    options = ("--public-url", "https://guide.example/", "--timezone", "Europe/Lisbon")
    printed = run_cli("init", "https://cafe.example", *options, cwd=tmp_path).stdout
    settings, secrets = load_settings(tmp_path / "showround.toml"), read_secrets(tmp_path)
    assert (settings.site.source, settings.timezone) == ("https://cafe.example/", "Europe/Lisbon")
    assert settings.limits.allowed_origins == ("https://www.cafe.example",)
    assert '<script src="https://guide.example/_showround/widget.js" async></script>' in printed
    assert printed.splitlines()[-1].strip() == "showround serve"
    assert [secret in printed for secret in set(secrets.values())] == [False, False]
    assert {file.stat().st_mode & 0o777 for file in tmp_path.iterdir()} == {0o600}

    again = run_cli("init", "https://other.example", cwd=tmp_path)
    assert (again.returncode, load_settings(tmp_path / "showround.toml")) == (1, settings)
    (tmp_path / "showround.toml").unlink()
    assert "Kept showround.env" in run_cli("init", "https://other.example", cwd=tmp_path).stdout
    assert read_secrets(tmp_path) == secrets


def test_it_adds_sites_to_a_folder_each_with_secrets_of_its_own(tmp_path):
    sites = tmp_path / "my sites"
    run_cli("init", "https://www.cafe.example", "--sites", sites, "--public-url", "https://guide.example")
    printed = run_cli("init", "https://inn.example", "--sites", sites, "--name", "inn").stdout
    assert 'src="https://guide.example/inn/_showround/widget.js"' in printed
    assert shlex.split(printed.splitlines()[-1]) == ["showround", "host", str(sites)]
    shared = load_settings(sites / "showround.toml")
    loaded = [load_site(sites / name, shared, tmp_path / "data") for name in ("cafe.example", "inn")]
    assert all(site.settings.limits.trusted_proxies for site in loaded)
    assert len({each["SHOWROUND_ADMIN_TOKEN"] for each in (read_secrets(sites), *(s.secrets for s in loaded))}) == 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cafe"], "not a web address"),
        (["https://me:word@cafe.example"], "holds a password"),
        (["https://cafe.example", "--timezone", "Lisbon"], "IANA time zone"),
        (["https://cafe.example", "--public-url", "guide"], "whole address"),
        (["https://cafe.example", "--name", "cafe"], "give --sites too"),
        (["https://cafe.example", "--sites", "sites", "--name", "../cafe"], "cannot be part of an address"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, arguments, cause):
    result = run_cli("init", *arguments, cwd=tmp_path)
    assert (result.returncode, cause in result.stderr, list(tmp_path.iterdir())) == (1, True, [])


def test_it_takes_a_folder_and_refuses_a_name_that_still_has_data(tmp_path):
    pages, sites, data = write_site(tmp_path / "cafe"), tmp_path / "sites", tmp_path / "data"
    assert "published with it" in run_cli("init", ".", cwd=pages).stderr
    run_cli("init", "cafe", "--sites", sites, "--data", data, cwd=tmp_path)
    assert Sites(sites, data, Settings()).read("cafe").source == str(pages)
    shutil.rmtree(sites / "cafe")
    again = run_cli("init", "https://inn.example", "--sites", sites, "--name", "cafe", "--data", data)
    assert ("still has data" in again.stderr, (sites / "cafe").exists()) == (True, False)


def test_serve_takes_the_site_from_the_config_and_the_secrets_from_beside_it(tmp_path):
    write_site(tmp_path / "site")
    (tmp_path / "showround.toml").write_text('[site]\nsource = "site"')
    (tmp_path / "showround.env").write_text("SHOWROUND_ADMIN_TOKEN=from-the-file-0123456789")
    with (
        running_cli("serve", "--config", tmp_path / "showround.toml") as process,
        at_console(Server(process.url, None), signed_in=False) as owner,
    ):
        assert owner.open().press("Sign in", token="from-the-file-0123456789").status == 200
