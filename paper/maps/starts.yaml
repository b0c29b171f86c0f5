title: Added terms against BP, over planes of starting weights
note: The reading of the paper is the one fitted to its Table 1.
seed: 1
trials: 16000

update: online
order: 0-3-1-2-4
# The planes were fixed before any was drawn. They pass through the first four starts of
# paper/bi/table1.yaml, to three decimals. Their axes are the first hidden unit's two input weights,
# over five times the paper's range.
problems:
  - name: modified-xor
    label: through start 0
    init:
      plane: {through: [0.781, 0.344, -0.505, 0.515, -0.504, -0.679, -0.109, -0.039, 0.703], axes: [0, 1], uniform: 5}
  - name: modified-xor
    label: through start 1
    init:
      plane: {through: [-0.945, -0.537, -0.022, -0.149, -0.798, -0.731, 0.38, -0.987, -0.857], axes: [0, 1], uniform: 5}
  - name: modified-xor
    label: through start 2
    init:
      plane: {through: [0.806, 0.435, 0.156, 0.735, 0.686, -0.39, 0.098, -0.036, -0.002], axes: [0, 1], uniform: 5}
  - name: modified-xor
    label: through start 3
    init:
      plane: {through: [0.077, -0.314, 0.877, -0.958, -0.48, 0.725, 0.852, -0.359, 0.264], axes: [0, 1], uniform: 5}
algorithms:
  - {name: bp, label: BP, learning_rate: 1}
  - {name: added-terms, label: added terms, learning_rate: 1}

baseline: BP
family: experiment

figures:
  - {name: starts, kind: start-map}
