format: 1
tempo: 112
bars: 16
volume: 70
voices:
  - type: tone
    name: Melody
    wave: pulse
    volume: 17
    attack: 25
    decay: 260
    sustain: 70
    release: 90
    vibrato: 14
    notes:
      - A4:3 B4 C5:4 E5:6 D5:2
      - C5:2 B4:2 A4:4 E4:8
      - F4:3 A4 C5:4 F5:6 E5:2
      - D5:4 B4:4 G4:8
      - A4:3 B4 C5:4 E5:4 A5:4
      - G5:6 E5:2 C5:8
      - D5:3 E5 D5:4 B4:4 G4:4
      - A4:12 -:4
      - A5:6 G5:2 F5:4 C5:4
      - G5:6 F5:2 E5:4 C5:4
      - F5:4 D5:4 A5:6 F5:2
      - "E5:8 G#5:4 B5:4"
      - A5:6 E5:2 C5:4 E5:4
      - F5:3 E5 F5:4 A5:8
      - "G#5:4 E5:4 D5:4 B4:4"
      - A4:12 -:4
  - type: tone
    name: Harp
    wave: triangle
    volume: 22
    decay: 320
    sustain: 0
    notes:
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
      - F4:2 C4:2 A4:2 C4:2 F4:2 C4:2 A4:2 C4:2
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
      - C4:2 G3:2 E4:2 G3:2 C4:2 G3:2 E4:2 G3:2
      - G4:2 D4:2 B4:2 D4:2 G4:2 D4:2 B4:2 D4:2
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
      - F4:2 C4:2 A4:2 C4:2 F4:2 C4:2 A4:2 C4:2
      - C4:2 G3:2 E4:2 G3:2 C4:2 G3:2 E4:2 G3:2
      - D4:2 A3:2 F4:2 A3:2 D4:2 A3:2 F4:2 A3:2
      - "E4:2 B3:2 G#4:2 B3:2 E4:2 B3:2 G#4:2 B3:2"
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
      - F4:2 C4:2 A4:2 C4:2 F4:2 C4:2 A4:2 C4:2
      - "E4:2 B3:2 G#4:2 B3:2 E4:2 B3:2 G#4:2 B3:2"
      - A3:2 E3:2 C4:2 E3:2 A3:2 E3:2 C4:2 E3:2
  - type: tone
    name: Strings
    wave: sine
    volume: 9
    attack: 300
    sustain: 100
    release: 250
    notes:
      - C4+E4+A4:16
      - C4+E4+A4:16
      - C4+F4+A4:16
      - D4+G4+B4:16
      - C4+E4+A4:16
      - C4+E4+G4:16
      - D4+G4+B4:16
      - C4+E4+A4:16
      - C4+F4+A4:16
      - C4+E4+G4:16
      - D4+F4+A4:16
      - "E4+G#4+B4:16"
      - C4+E4+A4:16
      - C4+F4+A4:16
      - "E4+G#4+B4:16"
      - C4+E4+A4:16
  - type: tone
    name: Bass
    wave: triangle
    volume: 42
    sustain: 75
    release: 60
    notes:
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
      - F2:3 F2 C3:4 F2:3 F2 C3:2 F3:2
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
      - C2:3 C2 G2:4 C2:3 C2 G2:2 C3:2
      - G2:3 G2 D3:4 G2:3 G2 D3:2 G3:2
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
      - F2:3 F2 C3:4 F2:3 F2 C3:2 F3:2
      - C2:3 C2 G2:4 C2:3 C2 G2:2 C3:2
      - D2:3 D2 A2:4 D2:3 D2 A2:2 D3:2
      - E2:3 E2 B2:4 E2:3 E2 B2:2 E3:2
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
      - F2:3 F2 C3:4 F2:3 F2 C3:2 F3:2
      - E2:3 E2 B2:4 E2:3 E2 B2:2 E3:2
      - A1:3 A1 E2:4 A1:3 A1 E2:2 A2:2
  - type: drums
    volume: 24
    notes:
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare kick:4 snare:4
      - kick:4 snare:3 snare snare:2 snare:2 snare:2 snare snare
