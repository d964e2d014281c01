import pytest

from showround.config.model import EndpointSettings
from showround.llm.client import Chat, open_session
from showround.llm.endpoints import endpoint_of


@pytest.fixture
async def session():
    async with open_session() as session:
        yield session


@pytest.fixture
def chat_with(session):
    def chat_with(model, **settings):
        return Chat(session, endpoint_of(EndpointSettings(name="m", base_url=model.url, **settings), first=True))

    return chat_with
