format: 1
extends: bolt
build: {size: 170}
colors: {magic: "#c878ff"}
