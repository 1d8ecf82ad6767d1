format: 1
tempo: 150
bars: 2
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
      - "E5:2 F5:2 G#5:2 B5:2 A5:2 G#5:2 F5:2 G#5:2"
      - E5:2 -:2 E6:8 -:4
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - "E3:2 G#3:2 B3:2 E4:2 -:8"
      - "E3:2 G#3:2 B3:2 E4:2 -:8"
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - E2:4 B2:4 E2:4 -:4
      - E2:4 B2:4 E2:4 -:4
  - type: drums
    volume: 38
    notes:
      - kick:4 tom:2 tom:2 kick:4 snare:4
      - kick:4 crash:12
