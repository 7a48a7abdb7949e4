"""What the tests of the page do in a browser."""

from playwright.sync_api import expect

DROP = """files => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
}"""


def ask(page, text):
    expect(page.locator(".composer .primary")).to_be_enabled()
    page.locator(".composer input").fill(text)
    page.keyboard.press("Enter")
    return page.locator(".turn").last.locator("> .reply")


def overflows(page):
    return page.evaluate(
        "[...document.querySelectorAll('html, main, .scroller')].some(e => e.scrollWidth > e.clientWidth)"
    )
