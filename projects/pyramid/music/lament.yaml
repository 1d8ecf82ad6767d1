format: 1
tempo: 92
volume: 80
loop: false
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 52
    decay: 220
    sustain: 65
    release: 50
    vibrato: 35
    notes:
      - E5:4 C5:4 B4:3 C5 A4:4
      - F5:4 D5:4 C5:3 D5 A4:4
      - "B4:4 G#4:4 F4:4 G#4:4"
      - A4:12 -:4
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - A3:4 C4:4 E4:4 -:4
      - D4:4 F4:4 A4:4 -:4
      - "E3:4 G#3:4 B3:4 -:4"
      - A3:4 C4:4 E4:4 -:4
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - A2:8 A2:6 -:2
      - D2:8 D2:6 -:2
      - E2:8 E2:6 -:2
      - A2:8 A2:6 -:2
  - type: drums
    volume: 38
    notes:
      - tom:8 tom:3 tom tom:4
      - tom:8 tom:3 tom tom:4
      - tom:8 tom:3 tom tom:4
      - kick:16
