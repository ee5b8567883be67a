from tests.helpers import BOARD


def test_a_match_refereed_with_disputes(boggle):
    lines = [
        "Red",
        "Red, Blue",
        "ABC/DE",
        BOARD,
        "shave tip vwos zz",
        "tip have hit zz",
        "vwos shave hit",
        "",
    ]
    lines += ["TIP/XXS", "tips zz", "zz", "", "never read"]
    status, out, err = boggle("referee", "--rounds=2", typed="\n".join(lines))
    assert status == 0
    assert err.count("\n") == 2
    assert "hit: dice not adjacent" in out
    assert [
        line
        for line in out.splitlines()
        if line.startswith(("Red le", "Red and Blue are", "Red wins the"))
    ] == [
        "Red leads after 1 of 2: Red 2, Blue 1",
        "Red and Blue are level after 1 of 2: Red 1, Blue 1",
        "Red wins the match: Red 2, Blue 1",
    ]


def test_a_match_needs_an_opponent_and_is_reported_in_plain_mode(boggle):
    status, _, err = boggle("--rounds=2")
    assert status == 2
    assert err == "boggle-tui: a match needs somebody to play against: add --players or --rival\n"
    assert "Keen wins the match: Keen " in boggle("--to=1", "--rival=keen").out
