import re

from playwright.sync_api import expect

from tests.browser.legibility import check_screen


def enter_dice(page, *faces):
    page.get_by_role("button", name="Enter dice").click()
    for face in faces:
        page.get_by_role("dialog").get_by_role("button", name=str(face), exact=True).click()


def follow(page, title):
    page.get_by_role("main").get_by_role("link", name=re.compile(f"^{title}(?!:)")).click()
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)


def test_an_anti_tank_shot_is_followed_from_hit_to_damage(server, new_phone):
    page = new_phone().page
    odds, call = page.get_by_role("region", name="Odds"), page.locator(".call")
    page.goto(f"{server.url}/tabletop")
    follow(page, "And was Jerusalem builded here")
    follow(page, "Anti-tank shot")
    expect(odds).to_contain_text("Hit 42%")
    page.get_by_label("Range").fill("61")
    expect(odds).to_contain_text("It reaches only 60 in.")
    page.get_by_label("Range").fill("far")
    expect(page.get_by_role("button", name="Roll")).to_be_disabled()
    page.get_by_label("Range").fill("28")
    page.get_by_text("Target moving").click()
    expect(odds).to_contain_text("Hit 28%")
    check_screen(page)

    enter_dice(page, 1)
    page.get_by_role("button", name="Take back a die").click()
    expect(page.get_by_role("dialog")).to_contain_text("The D6 for the hit: 1 of 2")
    check_screen(page)
    for face in "45":
        page.get_by_role("dialog").get_by_role("button", name=face).click()
    expect(call).to_contain_text("Hit.")
    expect(page.get_by_text("The chance was 28% (5/18)")).to_be_visible()

    follow(page, "Penetration")
    expect(page.get_by_label("Range")).to_have_value("28")
    expect(odds).to_contain_text("Penetrates 83%")
    page.get_by_text("Where the text is unclear").click()
    page.get_by_role("button", name="both sides").click()
    expect(odds).to_contain_text("Penetrates 9.7%")
    enter_dice(page, 6, 5, 3, 3)
    expect(page.get_by_text("Your reading: the 2 D6 are thrown by both sides")).to_be_visible()
    check_screen(page)
    follow(page, "Damage")
    enter_dice(page, 2)
    expect(call).to_contain_text("Light damage.")
    follow(page, "Morale test")
    expect(page.get_by_role("switch", name="Vehicle lightly damaged")).to_be_checked()
    page.get_by_role("button", name="Roll").click()
    expect(call).to_contain_text(re.compile("Passes|Fails"))

    page.reload()
    page.get_by_role("link", name="Rolls").click()
    titles = ["Morale test", "Damage: Light damage", "Penetration: Penetrates", "Anti-tank shot: Hit"]
    expect(page.get_by_role("main").get_by_role("listitem")).to_contain_text(titles)
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("main").get_by_role("listitem")).to_have_count(4)


def test_a_chain_ends_at_the_list_and_a_new_game_clears_every_form(server, new_phone):
    page = new_phone().page
    call = page.locator(".call")

    def open_from_the_list(title):
        page.evaluate("location.hash = '#/jerusalem'")
        expect(page.get_by_role("heading", level=1)).to_contain_text("Jerusalem")
        follow(page, title)

    page.goto(f"{server.url}/tabletop#/jerusalem/at-damage")
    enter_dice(page, 1)
    expect(call).to_contain_text("Light damage.")
    follow(page, "Damage")
    page.reload()
    enter_dice(page, 1)
    expect(call).to_contain_text("Heavy damage.")
    open_from_the_list("Damage")
    enter_dice(page, 1)
    expect(call).to_contain_text("Light damage.")

    open_from_the_list("Rifle grenade")
    page.get_by_label("Range").fill("12")
    page.get_by_role("button", name="Roll").dblclick(delay=60)
    expect(call).to_contain_text("The zone scatters.")
    follow(page, "Rifle grenade")
    expect(page.get_by_role("switch", name="already scattered")).to_be_checked()
    open_from_the_list("Rifle grenade")
    expect(page.get_by_label("Range")).to_have_value("12")
    expect(page.get_by_role("switch", name="already scattered")).not_to_be_checked()
    page.get_by_role("link", name="Rolls").click()
    page.get_by_role("button", name="New game").click()
    open_from_the_list("Rifle grenade")
    expect(page.get_by_label("Range")).to_have_value("10")


def test_a_shell_scatters_onto_a_vehicle_and_its_crew_are_diced_for(server, new_phone):
    page = new_phone().page
    page.goto(f"{server.url}/tabletop#/jerusalem/artillery-indirect")
    enter_dice(page, 4, 7)
    expect(page.get_by_role("img", name="A zone 4 in across, 7 in towards 4 o'clock.")).to_be_visible()
    check_screen(page)
    follow(page, "High explosive on a vehicle")
    enter_dice(page, 5)
    follow(page, "Crew casualties")
    enter_dice(page, 3, 4, 6)
    expect(page.locator(".call")).to_have_text("2 killed.")

    page.get_by_role("link", name="HE Fire on Vehicles").click()
    page.get_by_role("link", name="The whole reference").click()
    expect(page.get_by_role("row", name="Heavy tank")).to_contain_text("3 in + D6")
    check_screen(page)

    page.evaluate("location.hash = '#/jerusalem/crew-casualties'")
    expect(page.get_by_role("region", name="Odds")).to_be_visible()
    page.route("**/odds/**", lambda route: route.abort())
    page.get_by_label("Occupants", exact=True).fill("60")
    expect(page.get_by_role("alert")).to_contain_text("The server cannot be reached")
    page.unroute("**/odds/**")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("region", name="Odds")).to_contain_text("Likeliest: 30 killed, 10%. Usually 24 to 36.")
