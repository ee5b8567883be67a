"""What each release promised, in a folder named for its commit. Add tests, and weaken none.

They reach the game only through promised names, so no rearrangement has a reason to touch them.
The release itself wrote the files beside them: if a test fails, mend the code, not the file.
"""
