#!/bin/sh
# -I keeps out the current folder, and whatever was set up for another Python.
self=$0
if [ -L "$self" ]; then self=$(PATH=/usr/bin:/bin:$PATH readlink -f "$self"); fi
case $self in */*) ;; *) self=./$self ;; esac
export SDL_VIDEO_X11_WMCLASS=jungle-motion SDL_VIDEO_WAYLAND_WMCLASS=jungle-motion
exec "${self%/*}/@PYTHON@" -I -B -m jungle_motion "$@"
