"""The report: its markdown, and index.html in headless Chromium."""

import os
import re
import shutil
from dataclasses import replace
from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect, sync_playwright

from lgprobe.host.catalogue.causes import compare_neighbours, find_causes
from lgprobe.host.catalogue.plan import plan
from lgprobe.host.catalogue.recorded import recorded_run
from lgprobe.host.catalogue.script.inline import Sources
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.finding import worst_first
from lgprobe.host.model.history import Entry
from lgprobe.host.model.observation import Observation
from lgprobe.host.model.stack import LINES, release_name
from lgprobe.host.output.findings import origin, statement
from lgprobe.host.output.page.build import page, picture
from lgprobe.host.workflows.report import report
from support import lgprobe

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="chromium is not on PATH")
MARKUP = '</script><img src=x onerror="document.title=1"><!--'
FORGETS = "subgraphs/savers::own_saver_and_thread"
PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def chosen():
    return plan(Settings())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("report")
    report(path, Settings())
    return path


@pytest.fixture(scope="module")
def site(folder):
    return (folder / "index.html").as_uri()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def tab(browser):
    opened, problems = browser.new_page(), []
    opened.on("pageerror", lambda error: problems.append(error))
    opened.on("console", lambda message: problems.append(message.text))
    opened.on("request", lambda request: request.url.startswith("file:") or problems.append(request.url))
    yield opened
    opened.close()
    assert problems == []


def visit(tab, site, before="", after="", **choices):
    tab.goto(f"{site}#{urlencode({'from': before, 'to': after, **choices})}")


def statements(tab, inside="#results"):
    return tab.locator(f"{inside} article .statement").all_text_contents()


def test_each_package_has_a_short_overview_whose_links_work(folder):
    overviews = list(folder.glob("**/README.md"))
    assert len(overviews) == len(LINES)
    assert list(folder.glob("**/*.html")) == [folder / "index.html"]
    for overview in overviews:
        text = overview.read_text(encoding="utf-8")
        assert len(text.splitlines()) < 40
        assert all((overview.parent / link).is_file() for link in re.findall(r"\]\((?!http)([^)#]+)", text))


def test_the_page_lists_the_causes_of_the_command_line_in_its_order(tab, site, chosen):
    pairs = {
        "langgraph": [("pin", "1.3.6"), ("1.3.6", "1.2.12"), ("0.6.0", "1.2.4"), ("1.2.2", "1.2.6")],
        "langchain": [("1.3.15", "1.7.1")],
        "langchain-core": [("1.9.8", "1.5.4")],
        "langgraph-checkpoint-postgres": [("3.0.5", "3.3.1")],
    }
    for package, labels in pairs.items():
        recorded = recorded_run(Settings(), chosen, subject=package)
        columns = [item.label for item in recorded.environments]
        for pair in labels:
            before, after = (columns.index(release_name(package, label)) for label in pair)
            causes = find_causes(((row[before], row[after]) for row in recorded.rows), recorded.histories)
            ranked = sorted(causes, key=lambda cause: (cause.impact == "new", worst_first(cause)))
            wanted = [(statement(item).replace("`", ""), item.impact, origin(item)) for item in ranked]
            visit(tab, site, *pair, package=package)
            parts = (
                tab.locator(f"article {part}").all_text_contents() for part in (".statement", ".impact", ".origin")
            )
            assert wanted and list(zip(*parts, strict=True)) == wanted


def test_the_worst_few_come_first_and_ticked_features_narrow_them(tab, site):
    visit(tab, site, "1.2.11", "1.3.6")
    expect(tab.locator("article:visible")).to_have_count(8)
    expect(tab.locator("article .harm").first).to_have_text("lost data")
    expect(tab.locator("article .advice").first).to_contain_text("To do: ")
    expect(tab.locator("#grave li", has_text="TracePolicy")).to_be_visible()
    expect(tab.locator("article .unannounced").first).to_have_text("not in the release notes")
    everything = statements(tab)

    tab.get_by_text("Filter by the features").click()
    tab.get_by_label("interrupts", exact=True).check()
    left = statements(tab)
    expect(tab.locator("#verdict")).to_contain_text(re.compile(rf"{len(left)} of \d+ changes match"))
    assert any("interrupt()" in text for text in left)
    assert any("TracePolicy" in text for text in set(everything) - set(left))
    tab.get_by_label("tracing or callbacks").check()
    assert any("TracePolicy" in text for text in statements(tab))


def test_an_area_has_the_changes_that_are_filed_elsewhere(tab, site):
    visit(tab, site, "1.2.11", "1.3.6", area="interrupts")
    links = "articles => articles.map(article => [...article.querySelectorAll('a.opens')].map(link => link.hash))"
    filed = tab.locator("article").evaluate_all(links)
    assert any(all("probe=streaming" in link for link in card) for card in filed)
    expect(tab.locator("#verdict")).to_contain_text("match your filters")


def test_a_search_covers_all_releases_and_forgives_the_wording(tab, site):
    tab.goto(site)
    for query in ("subgraph forgets its earlier turns", "my subgraphs keep forgetting previous turn, zzzz"):
        tab.get_by_label("Search").fill(query)
        expect(tab.locator("article").first).to_contain_text("Brought in langgraph 1.2.3, fixed in langgraph 1.2.6.")
    for name in ("InvalidUpdateError", "TodoListMiddleware"):
        tab.get_by_label("Search").fill(name)
        tab.locator("article a.opens").first.click()
        expect(tab.locator("dialog")).to_contain_text(name)
        tab.get_by_role("button", name="Close").click()
        expect(tab).not_to_have_url(re.compile("probe="))
    tab.get_by_label("Search").fill("zzzz")
    expect(tab.locator("#results")).to_contain_text("does not mean that nothing changed")


def test_the_way_back_does_not_read_as_the_way_forwards(tab, site):
    visit(tab, site, "1.3.6", "1.2.11")
    hang = tab.locator("article", has_text="no longer hangs").first
    expect(hang.locator(".statement")).to_contain_text("Undoes this change")
    expect(tab.locator("article", has_text="Drop any workaround")).to_have_count(0)
    expect(tab.locator("article", has_text="ToolsStreamPart").locator(".impact")).to_have_text("loud")
    # 1.2.19 broke this and 1.2.22 fixed it, so 1.2.11 does not have the bug.
    expect(tab.locator("article", has_text="reach the outer stream again")).to_have_count(0)


def test_a_change_has_the_script_of_the_command_line_and_commands_for_its_releases(tab, site, tmp_path):
    visit(tab, site, "1.2.2", "1.2.4", probe=FORGETS)
    printed = lgprobe("explain", FORGETS, "--script", cwd=tmp_path).stdout
    assert tab.locator("#script").text_content() == printed
    with tab.expect_download() as saving:
        tab.get_by_role("link", name="Save as probe.py").click()
    assert saving.value.path().read_text(encoding="utf-8") == printed
    assert tab.locator("#after mark").all_text_contents() == ["None"]
    expect(tab.locator("#runs")).to_contain_text(re.compile(r"langgraph==1\.2\.2 .*langgraph==1\.2\.4 ", re.S))
    expect(tab.locator("#commands")).to_contain_text(f"lgprobe run 1.2.2 1.2.4 -k '{FORGETS}'")
    expect(tab.locator("dialog")).to_contain_text("pip install .")


def test_back_undoes_each_step_and_a_link_can_be_shared(tab, site, browser):
    tab.goto(site)
    verdict = tab.locator("#verdict")
    first = verdict.inner_text()
    tab.get_by_label("Package").select_option("langchain")
    expect(verdict).to_contain_text("From langchain ")
    tab.get_by_label("Search").press_sequentially("retry")
    link = tab.locator("article a.opens").first
    link.focus()
    tab.keyboard.press("Enter")
    expect(tab.locator("#source")).to_contain_text("def probe_")

    shared = browser.new_page()
    shared.goto(tab.url)
    assert shared.locator("dialog").inner_text() == tab.locator("dialog").inner_text()
    expect(shared.get_by_label("Search")).to_have_value("retry")
    shared.close()

    tab.keyboard.press("Escape")
    expect(tab).not_to_have_url(re.compile("probe="))
    expect(link).to_be_focused()
    tab.go_back()
    expect(verdict).to_contain_text("From langchain ")
    tab.go_back()
    expect(verdict).to_have_text(first)


def test_each_side_is_explained(tab, site):
    visit(tab, site, "pin", "1.2.3")
    expect(tab.locator("#context")).to_contain_text("“pin” is langgraph 1.2.11")
    expect(tab.locator("#dependencies tr", has_text="4.1.1")).to_contain_text("langgraph-checkpoint")
    expect(tab.locator("#legend")).to_contain_text("loudIt raises")
    expect(tab.get_by_role("alert")).to_contain_text("1.2.3 is yanked")
    expect(tab.get_by_role("alert")).to_have_css("font-weight", "600")
    visit(tab, site, "1.2.25", "1.3.1")
    expect(tab.locator("#results")).to_contain_text("1.3.1 or earlier (1.3.0 not run)")


def test_on_a_phone_code_keeps_its_lines_and_close_stays_in_view(tab, site):
    tab.set_viewport_size(PHONE)
    visit(tab, site, "1.2.2", "1.2.4", probe=FORGETS)
    expect(tab.locator("#source")).to_have_css("white-space", "pre")
    tab.locator("#commands").scroll_into_view_if_needed()
    expect(tab.locator("#question")).not_to_be_in_viewport()
    expect(tab.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    assert tab.locator("#detail").evaluate("element => element.scrollWidth <= element.clientWidth")


def test_the_timeline_marks_yanked_releases_and_fits_a_phone(tab, site):
    tab.set_viewport_size(PHONE)
    tab.goto(f"{site}#view=timeline&from=1.2.2&to=1.2.6")
    assert tab.locator(".timeline thead th").all_text_contents() == [
        "Behaviour",
        "1.2.2",
        "1.2.3 †",
        "1.2.4",
        "1.2.5",
        "1.2.6",
    ]
    widths = (
        "[...document.querySelectorAll('.timeline tr')].map(row => [...row.cells].reduce((n, c) => n + c.colSpan, 0))"
    )
    assert set(tab.evaluate(widths)) == {6}
    tab.get_by_role("link", name="silent in 1.2.3").first.click()
    expect(tab.locator("dialog")).to_contain_text("After, in 1.2.3")
    for address in (tab.url, site):
        tab.goto(address)
        assert tab.evaluate("document.documentElement.scrollWidth") <= 360


def test_dark_mode(tab, site):
    tab.goto(site)
    expect(tab.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    tab.emulate_media(color_scheme="dark")
    expect(tab.locator("body")).to_have_css("background-color", "rgb(13, 17, 23)")


def test_a_release_that_is_not_on_record_is_never_no_change(tab, site):
    tab.goto(f"{site}#from=0.6.0&to=9.9.9")
    expect(tab.locator("#verdict")).to_contain_text("9.9.9 is not on record")
    tab.goto(f"{site}#package=other")
    expect(tab.locator("#verdict")).to_contain_text("other is not on record")


def test_observed_text_stays_text(tab, tmp_path):
    settings = Settings(keyword="unknown_keys::misspelt_key")
    chosen = plan(settings)
    history = (
        Entry(observation=Observation("returned", 1)),
        Entry(
            observation=Observation("returned", MARKUP), since=(("langgraph", "1.3.1"),), impact="silent", note=MARKUP
        ),
    )
    probe = replace(chosen.probes[0], title=MARKUP, source=MARKUP)
    recorded = recorded_run(settings, replace(chosen, probes=(probe,), histories={probe.id: history}))
    (tmp_path / "index.html").write_text(page([recorded], Sources(settings.probes_folder)), encoding="utf-8")
    tab.goto((tmp_path / "index.html").as_uri())
    tab.get_by_role("link", name=MARKUP).click()
    expect(tab.locator("#after")).to_contain_text(MARKUP)
    expect(tab.locator("#source")).to_have_text(MARKUP)
    expect(tab.locator("#script")).to_contain_text(MARKUP)
    assert tab.locator("img").count() == 0

    drawn = ElementTree.fromstring(picture("langgraph", compare_neighbours(recorded)))
    assert [item.get("class") for item in drawn.findall("{*}rect")] == ["paper", "silent"]
