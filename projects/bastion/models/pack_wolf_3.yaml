format: 1
extends: pack_wolf_2
build: {size: 108}
colors: {coat: "#dcdce4", pale: "#ffffff", dark: "#7c8094", bone: "#f4ead0"}
parts:
  - type: limb
    name: spikes
    at: [14, 28, -26]
    to: [10, 22, -4]
    radii: [6, 1]
    color: bone
    mirror: true
    copies: 2
    step: [0, 0, 22]
