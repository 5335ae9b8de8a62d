"""A player's rolls at the table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages.tabletop import Tabletop
from tests.browser.pages.view import says


@pytest.fixture
def table(new_phone):
    return Tabletop(new_phone())


def test_an_anti_tank_shot_is_followed_from_hit_to_damage(server, table):
    table.open(server.url).follow("And was Jerusalem builded here")
    table.follow("Anti-tank shot")
    says(table.odds, "Hit 42%")
    table.fill("Range", "61")
    says(table.odds, "It reaches only 60 in.")
    table.fill("Range", "far")
    table.has_disabled("Roll")
    table.fill("Range", "28")
    table.text("Target moving").click()
    says(table.odds, "Hit 28%")
    table.is_legible()

    table.enter_dice(1)
    table.tap("Take back a die")
    says(table.dialog, "The D6 for the hit: 1 of 2")
    table.is_legible()
    table.tap_dice(4, 5)
    says(table.call, "Hit.")
    table.shows("The chance was 28% (5/18)")

    table.follow("Penetration")
    expect(table.field("Range")).to_have_value("28")
    says(table.odds, "Penetrates 83%")
    table.unfold("Where the text is unclear")
    table.button("both sides").click()
    says(table.odds, "Penetrates 9.7%")
    table.enter_dice(6, 5, 3, 3)
    table.shows("Your reading: the 2 D6 are thrown by both sides")
    table.is_legible()
    table.follow("Damage")
    table.enter_dice(2)
    says(table.call, "Light damage.")
    table.follow("Morale test")
    expect(table.switch("Vehicle lightly damaged")).to_be_checked()
    table.tap("Roll")
    says(table.call, re.compile("Passes|Fails"))

    table.reload()
    table.tap("Rolls")
    titles = ["Morale test", "Damage: Light damage", "Penetration: Penetrates", "Anti-tank shot: Hit"]
    expect(table.list_items()).to_contain_text(titles)
    table.tap("New game", "Undo: bring the last game back")
    expect(table.list_items()).to_have_count(4)


def test_damage_adds_up_along_a_chain_of_rolls_which_ends_at_the_list(server, table):
    table.open(server.url, "jerusalem/at-damage").enter_dice(1)
    says(table.call, "Light damage.")
    table.follow("Damage")
    table.reload()
    table.enter_dice(1)
    says(table.call, "Heavy damage.")
    table.open_from_the_list("Damage")
    table.enter_dice(1)
    says(table.call, "Light damage.")


def test_a_rifle_grenade_keeps_its_range_until_a_new_game(server, table):
    table.open(server.url).open_from_the_list("Rifle grenade")
    table.fill("Range", "12")
    table.double_tap(table.control("Roll"))
    says(table.call, "The zone scatters.")
    table.follow("Rifle grenade")
    expect(table.switch("already scattered")).to_be_checked()
    table.open_from_the_list("Rifle grenade")
    expect(table.field("Range")).to_have_value("12")
    expect(table.switch("already scattered")).not_to_be_checked()
    table.tap("Rolls", "New game")
    table.open_from_the_list("Rifle grenade")
    expect(table.field("Range")).to_have_value("10")


def test_the_action_deck_outlasts_the_page_and_takes_a_card_back(server, table):
    says(table.open(server.url, "jerusalem/card-draw").odds, "56%")
    table.enter_dice(1)
    table.offers("Take it back")
    table.page.go_back()
    table.reload()
    says(table.odds, "50%")
    table.enter_dice(1)
    table.tap("Take it back")
    table.open_from_the_list("Draw a card")
    says(table.odds, "50%")


def test_a_shell_scatters_onto_a_vehicle_and_its_crew_are_diced_for(server, table):
    table.open(server.url, "jerusalem/artillery-indirect").enter_dice(4, 7)
    expect(table.image("A zone 4 in across, 7 in towards 4 o'clock.")).to_be_visible()
    table.is_legible()
    table.follow("High explosive on a vehicle")
    table.enter_dice(5)
    table.follow("Crew casualties")
    table.enter_dice(3, 4, 6)
    expect(table.call).to_have_text("2 killed.")

    table.link("HE Fire on Vehicles").click()
    table.link("The whole reference").click()
    says(table.table_row("Heavy tank"), "3 in + D6")
    table.is_legible()


def test_odds_that_could_not_be_fetched_are_tried_again(server, table):
    expect(table.open(server.url, "jerusalem/crew-casualties").odds).to_be_visible()
    server.stop()
    table.field("Occupants", exact=True).fill("60")
    says(table.alert, "The server cannot be reached")
    server.start()
    table.tap("Try again")
    says(table.odds, "Likeliest: 30 killed, 10%. Usually 24 to 36.")
