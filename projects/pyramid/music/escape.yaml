format: 1
tempo: 190
bars: 1
volume: 80
loop: false
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 30
    decay: 220
    sustain: 65
    release: 50
    vibrato: 18
    notes:
      - "E5 G#5 B5 E6 -:2 D6:2 E6:8"
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - "E3 G#3 B3 E4 -:4 E4:8"
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - E2:2 B2:2 -:4 E3:8
  - type: drums
    volume: 38
    notes:
      - kick:2 snare:2 -:2 snare:2 crash:8
