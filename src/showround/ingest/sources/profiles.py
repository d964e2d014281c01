"""Live figures from an owner's public profiles on GitHub and LeetCode."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import httpx2
from pydantic import BaseModel, TypeAdapter, ValidationError

from showround.config.secrets import read_secret
from showround.ingest.addresses import origin_of
from showround.ingest.fetch import AGENT, REQUEST_SECONDS, retry_after
from showround.ingest.sources.source import Fact, SourceError, wording

TOKEN_VARIABLE = "SHOWROUND_GITHUB_TOKEN"
API_VERSION = "2022-11-28"
PAGE_SIZE = 100

# Half of the 60 requests an hour that GitHub allows without a token.
MAX_PAGES = 30

# The rest count towards the totals only, or they would crowd out the site.
DESCRIBED_REPOSITORIES = 30

QUERY = """
query solvedProblems($username: String!) {
  matchedUser(username: $username) { submitStatsGlobal { acSubmissionNum { difficulty count } } }
}
"""


class Repository(BaseModel):
    name: str
    html_url: str = ""
    description: str | None = None
    language: str | None = None
    stargazers_count: int = 0
    fork: bool = False
    private: bool = False
    archived: bool = False


@dataclass(frozen=True)
class GitHub:
    user: str
    api_url: str
    name: str = "GitHub"

    def read(self) -> Iterator[Fact]:
        public = [repository for repository in self._repositories() if not repository.private]
        own = sorted((found for found in public if not found.fork), key=lambda found: -found.stargazers_count)
        profile = public[0].html_url.rpartition("/")[0] if public else ""
        forks = len(public) - len(own)
        count = wording("repository_count", count=len(public)) + (wording("fork_count", count=forks) if forks else "")
        yield Fact(wording("repositories"), count, profile)

        stars = [wording("total_stars", count=sum(found.stargazers_count for found in own))]
        if own and own[0].stargazers_count:
            stars.append(wording("most_starred", name=own[0].name, count=own[0].stargazers_count))
        yield Fact(wording("stars"), "\n".join(stars), profile)

        if languages := Counter(found.language for found in own if found.language):
            listed = ", ".join(f"{language} ({count})" for language, count in languages.most_common())
            yield Fact(wording("code_languages"), wording("most_used", names=listed), profile)
        yield from map(_describe, own[:DESCRIBED_REPOSITORIES])

    def _repositories(self) -> list[Repository]:
        headers = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": API_VERSION, "User-Agent": AGENT}
        if token := read_secret(TOKEN_VARIABLE):
            headers["Authorization"] = f"Bearer {token}"
        url = f"{self.api_url}/users/{self.user}/repos?type=owner&per_page={PAGE_SIZE}"
        repositories: list[Repository] = []
        with httpx2.Client(headers=headers, timeout=REQUEST_SECONDS, follow_redirects=True) as client:
            for _ in range(MAX_PAGES):
                response = self._get(client, url)
                try:
                    repositories += TypeAdapter(list[Repository]).validate_json(response.content)
                except ValidationError:
                    raise SourceError("its answer was not a list of repositories") from None
                if "next" not in response.links:
                    return repositories
                url = response.links["next"]["url"]
                if origin_of(url) != origin_of(self.api_url):
                    raise SourceError("its next page is on another host, which must not get the token")
        raise SourceError(f"there are more than the limit of {MAX_PAGES * PAGE_SIZE:,} repositories")

    def _get(self, client: httpx2.Client, url: str) -> httpx2.Response:
        try:
            response = client.get(url)
        except httpx2.HTTPError as error:
            raise SourceError(f"it could not be reached: {type(error).__name__}") from None
        # A 403 is also how an organisation turns a token away, so only its headers or its message tell.
        if response.status_code == 429 or (
            response.status_code == 403 and (_wait(response) or "rate limit" in response.text)
        ):
            raise SourceError(f"its rate limit is used up, and {TOKEN_VARIABLE} would raise it", _wait(response))
        problems = {401: f"it refused the token in {TOKEN_VARIABLE}", 404: f"it has no user {self.user}"}
        if response.status_code != 200:
            raise SourceError(problems.get(response.status_code, f"it answered {response.status_code}"))
        return response


def _wait(response: httpx2.Response) -> float:
    reset = response.headers.get("x-ratelimit-reset", "")
    is_spent = response.headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal()
    return retry_after(response.headers) or (float(reset) - time.time() if is_spent else 0)


def _describe(repository: Repository) -> Fact:
    lines = [
        repository.description or "",
        wording("code_language", name=repository.language) if repository.language else "",
        wording("star_count", count=repository.stargazers_count),
        wording("archived") if repository.archived else "",
    ]
    return Fact(repository.name, "\n".join(filter(None, lines)), repository.html_url, (wording("repositories"),))


@dataclass(frozen=True)
class LeetCode:
    user: str
    url: str
    name: str = "LeetCode"

    def read(self) -> list[Fact]:
        solved = self._solved()
        lines = [wording("solved", count=solved.pop("All", sum(solved.values())))]
        lines += [wording("solved_of_difficulty", difficulty=level, count=count) for level, count in solved.items()]
        return [Fact("LeetCode", "\n".join(lines), f"{self.url}/u/{self.user}/")]

    def _solved(self) -> dict[str, int]:
        try:
            response = httpx2.post(
                f"{self.url}/graphql",
                json={"query": QUERY, "variables": {"username": self.user}},
                headers={"Referer": self.url, "User-Agent": AGENT},
                timeout=REQUEST_SECONDS,
            )
        except httpx2.HTTPError as error:
            raise SourceError(f"it could not be reached: {type(error).__name__}") from None
        if response.status_code != 200:
            raise SourceError(f"it answered {response.status_code}", retry_after(response.headers))
        try:
            user = response.json()["data"]["matchedUser"]
            if user is None:
                raise SourceError(f"it has no user {self.user}")
            return {row["difficulty"]: int(row["count"]) for row in user["submitStatsGlobal"]["acSubmissionNum"]}
        except (ValueError, LookupError, TypeError):
            raise SourceError("its answer was not in the expected form") from None
