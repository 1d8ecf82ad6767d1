format: 1
tempo: 112
bars: 16
volume: 80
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
      - "E5:6 F#5 E5 B4:2 E5:2 F#5:2 G#5:2"
      - "A5:4 G#5:2 F#5:2 E5:8"
      - "F#5:6 G#5 A5 B5:4 A5:2 F#5:2"
      - "G#5:12 -:2 B4:2"
      - "E5:6 F#5 E5 C#5:2 E5:2 G#5:2 B5:2"
      - "C#6:4 B5:2 A5:2 E5:4 A5:4"
      - "F#5:3 G#5 A5:2 F#5:2 D#5:4 F#5:4"
      - E5:12 -:4
      - "A5:3 B5 C#6:4 B5:2 A5:2 B5:2 C#6:2"
      - "D#6:6 C#6 D#6 B5:8"
      - "E6:3 D#6 C#6:4 G#5:4 C#6:4"
      - "B5:6 A5 G#5 E5:8"
      - "A5:3 B5 C#6:4 E6:4 C#6:4"
      - C6:4 B5:2 A5:2 G5:4 E5:4
      - "F#5:2 G5:2 A5:4 D6:4 F#6:4"
      - E6:12 -:4
  - type: tone
    name: Harp
    volume: 11
    decay: 170
    sustain: 10
    notes:
      - "E3:2 G#3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2"
      - "A3:2 C#4:2 E4:2 A4:2 E4:2 C#4:2 E4:2 A4:2"
      - "B3:2 D#4:2 F#4:2 B4:2 F#4:2 D#4:2 F#4:2 B4:2"
      - "E3:2 G#3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2"
      - "C#4:2 E4:2 G#4:2 C#5:2 G#4:2 E4:2 G#4:2 C#5:2"
      - "A3:2 C#4:2 E4:2 A4:2 E4:2 C#4:2 E4:2 A4:2"
      - "B3:2 D#4:2 F#4:2 B4:2 F#4:2 D#4:2 F#4:2 B4:2"
      - "E3:2 G#3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2"
      - "A3:2 C#4:2 E4:2 A4:2 E4:2 C#4:2 E4:2 A4:2"
      - "B3:2 D#4:2 F#4:2 B4:2 F#4:2 D#4:2 F#4:2 B4:2"
      - "C#4:2 E4:2 G#4:2 C#5:2 G#4:2 E4:2 G#4:2 C#5:2"
      - "E3:2 G#3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2"
      - "A3:2 C#4:2 E4:2 A4:2 E4:2 C#4:2 E4:2 A4:2"
      - C4:2 E4:2 G4:2 C5:2 G4:2 E4:2 G4:2 C5:2
      - "D4:2 F#4:2 A4:2 D5:2 A4:2 F#4:2 A4:2 D5:2"
      - "E3:2 G#3:2 B3:2 E4:2 B3:2 G#3:2 B3:2 E4:2"
  - type: tone
    name: Bass
    wave: triangle
    volume: 55
    sustain: 85
    notes:
      - "E2:4 B2:2 E2:2 E3:4 B2:2 G#2:2"
      - "A2:4 E3:2 A2:2 A3:4 E3:2 C#3:2"
      - "B2:4 F#3:2 B2:2 B3:4 F#3:2 D#3:2"
      - "E2:4 B2:2 E2:2 E3:4 B2:2 G#2:2"
      - "C#2:4 G#2:2 C#2:2 C#3:4 G#2:2 E2:2"
      - "A2:4 E3:2 A2:2 A3:4 E3:2 C#3:2"
      - "B2:4 F#3:2 B2:2 B3:4 F#3:2 D#3:2"
      - "E2:4 B2:2 E2:2 E3:4 B2:2 G#2:2"
      - "A2:4 E3:2 A2:2 A3:4 E3:2 C#3:2"
      - "B2:4 F#3:2 B2:2 B3:4 F#3:2 D#3:2"
      - "C#2:4 G#2:2 C#2:2 C#3:4 G#2:2 E2:2"
      - "E2:4 B2:2 E2:2 E3:4 B2:2 G#2:2"
      - "A2:4 E3:2 A2:2 A3:4 E3:2 C#3:2"
      - C2:4 G2:2 C2:2 C3:4 G2:2 E2:2
      - "D2:4 A2:2 D2:2 D3:4 A2:2 F#2:2"
      - "E2:4 B2:2 E2:2 E3:4 B2:2 G#2:2"
  - type: drums
    volume: 38
    notes:
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 hat:2 snare:2 hat:2 kick:2 kick:2 snare:2 hat:2
      - kick:2 click:2 hat:2 click:2 kick:2 tom tom snare:2 tom:2
