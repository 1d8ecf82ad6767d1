format: 1
tempo: 84
bars: 8
volume: 80
voices:
  - type: tone
    name: Melody
    wave: triangle
    volume: 52
    decay: 220
    sustain: 65
    release: 50
    vibrato: 28
    notes:
      - A4:4 C5:2 B4:2 A4:4 E5:4
      - F5:6 E5 D5 A4:8
      - C5:4 F5:2 E5:2 D5:2 C5:2 B4:2 A4:2
      - "B4:6 A4 G#4 B4:8"
      - "A4:4 C5:2 E5:2 A5:6 G#5:2"
      - F5:4 E5:2 D5:2 F5:8
      - "E5:2 F5:2 E5:2 D5:2 C5:2 B4:2 G#4:4"
      - A4:12 -:4
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - A3:2 E4:2 A4:2 E4:2 C4:2 E4:2 A4:2 E4:2
      - D4:2 A4:2 D5:2 A4:2 F4:2 A4:2 D5:2 A4:2
      - F3:2 C4:2 F4:2 C4:2 A3:2 C4:2 F4:2 C4:2
      - "E3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2 B3:2"
      - A3:2 E4:2 A4:2 E4:2 C4:2 E4:2 A4:2 E4:2
      - D4:2 A4:2 D5:2 A4:2 F4:2 A4:2 D5:2 A4:2
      - "E3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2 B3:2"
      - A3:2 E4:2 A4:2 E4:2 C4:2 E4:2 A4:2 E4:2
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - A2:10 E3:6
      - D2:10 A2:6
      - F2:10 C3:6
      - E2:10 B2:6
      - A2:10 E3:6
      - D2:10 A2:6
      - E2:10 B2:6
      - A2:10 E3:6
  - type: drums
    volume: 38
    notes:
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
      - tom:6 click:2 -:4 hat:2 click:2
