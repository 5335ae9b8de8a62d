from tests.deploy.wheel import check_command, install_wheel


def test_the_wheel_serves_everything_outside_the_checkout_with_no_node(tmp_path):
    command = install_wheel(tmp_path)
    assert (tmp_path / "site" / "umpire" / "static" / "dist" / "licences.txt").read_text().count("MIT") > 2
    check_command(command, tmp_path)
