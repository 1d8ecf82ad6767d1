from contextlib import ExitStack
from functools import cache

import pytest

from engine.content.build import build_folder
from tests.web.browsers import TIMEOUT, chromium, served, wait_until_playing
from workbench.export import export_game
from workbench.model.templates import templates


@pytest.fixture(scope="module")
def browser():
    """For one module, since Playwright keeps an event loop running in this thread while it lasts."""
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The web export of a sample or template, which no test alters."""
    return cache(
        lambda name: export_game(
            build_folder(templates()[name].folder), tmp_path_factory.mktemp("web") / name, "web"
        )
    )


@pytest.fixture
def serve():
    with ExitStack() as servers:
        yield lambda *arguments: servers.enter_context(served(*arguments))


@pytest.fixture
def open_page(browser):
    """Opens an address in a new profile, or in `context`, and unless told not to, waits until the game plays."""
    contexts = []

    def open_(url, context=None, wait=True, script="", **options):
        if not context:
            contexts.append(
                context := browser.new_context(**{"viewport": {"width": 640, "height": 400}} | options)
            )
            context.set_default_timeout(TIMEOUT)
        page = context.new_page()
        if script:
            page.add_init_script(script)
        page.goto(url)
        if wait:
            wait_until_playing(page)
        return page

    yield open_
    for context in contexts:
        context.close()
