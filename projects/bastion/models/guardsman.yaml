format: 1
extends: knight
build: {size: 86}
