"""What can be checked of deploy/ with no container engine and no running systemd."""

import json
import re
import shlex
import subprocess
import sys
import tomllib
from ipaddress import ip_network
from urllib.parse import urlsplit

import pytest
import yaml
from typer.main import get_group

from showround.cli.commands import app
from showround.config.load import load_settings
from tests.deployment.traffic import DEPLOY
from tests.servers import serving, write_site
from tests.services import free_port, program

DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")
UNIT = (DEPLOY / "showround.service").read_text()
COMPOSE = yaml.safe_load((DEPLOY / "compose.yaml").read_text())
FLY = tomllib.loads((DEPLOY / "fly.toml").read_text())


def settings_in_the_image(environment, monkeypatch):
    for name, value in re.findall(r"(SHOWROUND_\w+)=(\S+)", DOCKERFILE) + list(environment.items()):
        monkeypatch.setenv(name, re.sub(r"\$\{.*?\}", "filled", value))
    return load_settings(DEPLOY / "showround.toml")


def test_compose_gives_a_production_server_that_believes_its_own_proxy_alone(monkeypatch):
    settings = settings_in_the_image(COMPOSE["services"]["one"]["environment"], monkeypatch)
    proxy = COMPOSE["services"]["caddy"]["networks"]["default"]["ipv4_address"]
    assert [str(network) for network in settings.limits.trusted_proxies] == [f"{proxy}/32"]
    assert settings.public_url == "https://filled"


def test_compose_lets_ipv6_visitors_keep_their_addresses():
    network = COMPOSE["networks"]["default"]
    subnets = [ip_network(each["subnet"]) for each in network["ipam"]["config"]]
    assert network["enable_ipv6"]
    assert [(subnet.version, subnet.is_private) for subnet in subnets] == [(4, True), (6, True)]


def test_the_sleeping_host_keeps_messages_on_its_volume_and_the_index_in_the_image(monkeypatch):
    settings = settings_in_the_image(FLY["env"], monkeypatch)
    volume = FLY["mounts"]["destination"]
    assert f"SHOWROUND_DATA={volume} " in DOCKERFILE
    assert not settings.crawl.index_dir.is_relative_to(volume)
    assert int(FLY["env"]["PORT"]) == FLY["http_service"]["internal_port"]


def test_whatever_the_image_copies_exists_and_is_in_the_build_context():
    copied = [name for line in re.findall(r"^COPY (?!--)(.*)", DOCKERFILE, re.MULTILINE) for name in line.split()[:-1]]
    kept = (DEPLOY.parent / ".dockerignore").read_text().splitlines()
    assert copied
    assert [name for name in copied if f"!{name}" not in kept or not (DEPLOY.parent / name).exists()] == []


@pytest.mark.parametrize("text", [DOCKERFILE, UNIT], ids=["Dockerfile", "unit"])
def test_the_start_command_uses_real_flags(text):
    words = shlex.split(re.search(r"showround serve (.*?)(\"\])?$", text, re.MULTILINE)[1])
    known = {flag for option in get_group(app).commands["serve"].params for flag in option.opts}
    assert "--production" in words
    assert {word for word in words if word.startswith("--")} <= known


def test_the_images_health_check_passes_only_while_the_server_is_up(tmp_path):
    def status(port):
        return subprocess.run(command, env={"PORT": str(port), "PATH": "/usr/bin:/bin"}, capture_output=True).returncode

    command = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.*)", DOCKERFILE, re.MULTILINE)[1])
    with serving(write_site(tmp_path), production=True) as server:
        assert (status(urlsplit(server.url).port), status(free_port())) == (0, 1)


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "showround.service"
    unit.write_text(UNIT.replace("/opt/showround/bin/showround", sys.executable))
    verdict = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True, text=True)
    assert (verdict.returncode, [line for line in verdict.stderr.splitlines() if unit.name in line]) == (0, [])
