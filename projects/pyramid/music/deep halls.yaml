format: 1
tempo: 144
bars: 16
volume: 80
voices:
  - type: tone
    name: Melody
    volume: 30
    decay: 220
    sustain: 65
    release: 50
    vibrato: 18
    notes:
      - "A4:2 A4 A4 C5:2 A4:2 D#5:2 E5:4 C5:2"
      - "B4:2 C5:2 B4:2 G#4:2 A4:6 -:2"
      - "F5:2 F5 F5 A5:2 F5:2 E5:2 D#5:2 E5:2 F5:2"
      - "E5:6 D#5 E5 B4:6 -:2"
      - "A5:2 A5 A5 C6:2 A5:2 G#5:2 A5:4 E5:2"
      - F5:2 A5:2 F5:2 E5:2 D5:6 -:2
      - "C5:2 F5:2 A5:2 F5:2 D#5:2 F5:2 D#5:2 C5:2"
      - "B4:4 G#4:4 E4:4 -:4"
      - "D5:4 F5:4 A5:6 G#5 A5"
      - C6:4 B5:2 A5:2 E5:8
      - D5:4 F5:4 A5:4 D6:4
      - "B5:6 A5 G#5 B5:8"
      - C6:2 B5:2 A5:2 E5:2 C6:2 B5:2 A5:2 E5:2
      - "A5:2 G#5:2 F5:2 C5:2 A5:2 G#5:2 F5:2 C5:2"
      - "E5:2 F5:2 G#5:2 B5:2 G#5:2 F5:2 E5:2 B4:2"
      - A4:8 -:8
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
      - F3 C4 F4 C4 F3 C4 F4 C4 A3 C4 F4 C4 A3 C4 F4 C4
      - "E3 B3 E4 B3 E3 B3 E4 B3 G#3 B3 E4 B3 G#3 B3 E4 B3"
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
      - D4 A4 D5 A4 D4 A4 D5 A4 F4 A4 D5 A4 F4 A4 D5 A4
      - F3 C4 F4 C4 F3 C4 F4 C4 A3 C4 F4 C4 A3 C4 F4 C4
      - "E3 B3 E4 B3 E3 B3 E4 B3 G#3 B3 E4 B3 G#3 B3 E4 B3"
      - D4 A4 D5 A4 D4 A4 D5 A4 F4 A4 D5 A4 F4 A4 D5 A4
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
      - D4 A4 D5 A4 D4 A4 D5 A4 F4 A4 D5 A4 F4 A4 D5 A4
      - "E3 B3 E4 B3 E3 B3 E4 B3 G#3 B3 E4 B3 G#3 B3 E4 B3"
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
      - F3 C4 F4 C4 F3 C4 F4 C4 A3 C4 F4 C4 A3 C4 F4 C4
      - "E3 B3 E4 B3 E3 B3 E4 B3 G#3 B3 E4 B3 G#3 B3 E4 B3"
      - A3 E4 A4 E4 A3 E4 A4 E4 C4 E4 A4 E4 C4 E4 A4 E4
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
      - F2:2 F2:2 F3:2 F2:2 F2:2 F3:2 C3:2 F3:2
      - E2:2 E2:2 E3:2 E2:2 E2:2 E3:2 B2:2 E3:2
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
      - D2:2 D2:2 D3:2 D2:2 D2:2 D3:2 A2:2 D3:2
      - F2:2 F2:2 F3:2 F2:2 F2:2 F3:2 C3:2 F3:2
      - E2:2 E2:2 E3:2 E2:2 E2:2 E3:2 B2:2 E3:2
      - D2:2 D2:2 D3:2 D2:2 D2:2 D3:2 A2:2 D3:2
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
      - D2:2 D2:2 D3:2 D2:2 D2:2 D3:2 A2:2 D3:2
      - E2:2 E2:2 E3:2 E2:2 E2:2 E3:2 B2:2 E3:2
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
      - F2:2 F2:2 F3:2 F2:2 F2:2 F3:2 C3:2 F3:2
      - E2:2 E2:2 E3:2 E2:2 E2:2 E3:2 B2:2 E3:2
      - A2:2 A2:2 A3:2 A2:2 A2:2 A3:2 E3:2 A3:2
  - type: drums
    volume: 38
    notes:
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick snare snare tom:2 tom tom snare:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick snare snare tom:2 tom tom snare:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick snare snare tom:2 tom tom snare:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick kick:2 hat:2 snare:2 open:2
      - kick:2 hat:2 snare:2 hat kick snare snare tom:2 tom tom snare:2
