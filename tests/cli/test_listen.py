import pytest

from showround.cli.launch import listen
from showround.errors import ShowroundError


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "example.com"])
def test_development_listens_on_this_machine_alone(host):
    with pytest.raises(ShowroundError, match="public_url"):
        listen(host, 0, production=False)
