"""The facts of the specification's sample run, which is played on `helpers.BOARD`."""

from pathlib import Path

SAMPLE_WORDS_FILE = Path(__file__).with_name("sample-words.txt")
SAMPLE_WORDS = SAMPLE_WORDS_FILE.read_text("utf-8")
SAMPLE_TYPED = """\
tip tips sPIt SeE how show notInTheBoard
tie tee tees shows spite
have have have
shave shaves
Aardvark ZymUrgy zZ"""

SAMPLE_FOUND = "tees shaves how tie have tee spite show tip shows see shave spit tips"
SAMPLE_INCORRECT = "notintheboard aardvark zymurgy"
SAMPLE_MISSED = """\
awe awes epee eve eves ewe ewes hah haves haw
haws his hiss hoe hoes hos hose hoses hows ohs
owe owes pee peso pesos pet pew pews pie pies
pis pit psi set sew sews shah shoe shoes sieve
sip sit site sos sow sows spew ssh sweep sweet
ties tis veep veeps vet wave waves wee weep weeps
wet who whoa whose woe woes"""
