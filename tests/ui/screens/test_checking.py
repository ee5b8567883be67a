from tests.helpers import make_game
from tests.ui.driving import playing


async def test_it_lights_the_dice_used_and_names_the_letters_lacking():
    async with playing(make_game("EXXE/XXXX/XXXX/XXXQ"), letters=True) as seat:
        await seat.type("EE\n")
        assert "ee: found" in seat.text
        assert sorted(seat.picture.lit) == [0, 3]
        await seat.type("eeeu\n")
        assert seat.text_of("#verdict").split() == ["✗", "eeeu:", "not", "found", "lacks", "E", "U"]


async def test_zz_goes_back_to_the_shake_without_end_and_no_word_quits():
    async with playing(make_game(), animate=True) as seat:
        await seat.type("33")
        for _ in range(2):
            assert "Press any key to shake" in seat.text
            await seat.type("x")
            assert "Shaking" in seat.text
            await seat.type(" quit n exit ")
            assert "exit" in seat.text_of("#words")
            await seat.type("zZ\n")
        await seat.press("escape")
        assert "Press Enter to shake" in seat.text
