from tests.browser.pages.rulings import DRAWN_ASSAULT


def test_a_marshal_works_through_a_restart_with_no_server_and_a_referee_relays_his_board(weekend, new_phone):
    referee = new_phone().join(weekend, "referee")
    referee.lose_signal()
    marshal = new_phone().join(weekend, "marshal")
    marshal.lose_signal()

    marshal.shows("This device has no camera.")
    marshal.photograph(weekend.tags["Tom Hale"])
    marshal.shows("Tom Hale", "Back in at")
    marshal.tap("1", "0", "Erase", "2", "OK")
    marshal.shows("Zoë O'Brien", "Back in at", "2 unsent")

    marshal.restart()
    marshal.shows("Hale", "O'Brien", "2 unsent")
    marshal.go("relay/show")
    film = marshal.film_code(24)

    referee.open().tap(*DRAWN_ASSAULT)
    referee.shows("Recorded", "1 unsent")
    referee.point_camera_at(film)
    referee.go("relay/scan")
    referee.shows("Collected 2 records")
    referee.go("relay/file")
    file = referee.save_file("Save")
    assert weekend.actions() == []

    referee.server.start()
    referee.go("readiness")
    referee.tap("Sync now")
    referee.shows("All sent")
    first, second, ruling = sorted(weekend.actions(), key=lambda action: action["at"])
    assert [first["subject"], second["subject"]] == [weekend.tags["Tom Hale"], weekend.tags["Zoë O'Brien"]]
    assert ruling["ruling"] == "close-assault"

    marshal.open("/#/relay/file").load_file(file)
    marshal.shows("Collected 1 record")
    marshal.server.start()
    marshal.open().shows("All sent")
    assert len(weekend.actions()) == 3
    marshal.has_no_faults()
