from tests.server.test_mcp import call


def test_a_hosted_site_answers_agents_with_links_to_where_it_is_published(host):
    host.add("cafe", 'mcp = true\n[limits]\nallowed_origins = ["https://cafe.example"]')
    with host.running() as url:
        assert "(https://cafe.example/visit.html#" in call(f"{url}/cafe", "ask", question="are dogs welcome?")
