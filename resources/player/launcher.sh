#!/bin/sh
# Starts the game, from any directory and whatever PATH holds.
case $1 in -psn_*) shift ;; esac # the Finder may add a process number
self=$0
[ -L "$self" ] && self=$(command -p readlink -f -- "$self")
case $self in
    /*) ;;
    *) self=$PWD/$self ;;
esac
player=${self%/*}/@PLAYER@
# The game does no linear algebra, so numpy's thread pool would only slow the start.
export OPENBLAS_NUM_THREADS=1
# The authorities that a room service's certificate is verified against, unless the player names their own.
export SSL_CERT_FILE="${SSL_CERT_FILE:-$player/ssl/cacert.pem}"
exec "$player/bin/python3.11" -I -S -B -X utf8 "$player/main.pyc" "$@"
