import socket

import pytest


@pytest.fixture
def closed_port():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


def test_a_room_that_is_not_there_gets_one_line(boggle, closed_port):
    status, out, err = boggle("join", f"127.0.0.1:{closed_port}/#abcd2345")
    assert status == 2
    assert out == ""
    assert err.count("\n") == 1
    assert f"127.0.0.1:{closed_port}" in err


def test_an_address_without_its_code_says_so(boggle):
    status, _, err = boggle("join", "127.0.0.1:8044")
    assert status == 2
    assert "code" in err


def test_a_host_needs_a_terminal(boggle):
    status, _, err = boggle("host", "--bind", "127.0.0.1")
    assert status == 2
    assert "full-screen terminal" in err
