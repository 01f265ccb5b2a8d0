"""Wii Remotes and Nunchuks, through libcwiid. The game needs only `remotes.Remotes`.

scanner   finds remotes on a `radio` (`bluetooth`, or a test's own) and picks a `route`
link      one remote's life: commands go out, and its `decoder` turns reports into events
handle    one libcwiid handle, over the declarations in `cwiid`
"""
