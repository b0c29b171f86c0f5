# The folder results/ beside this file is in format 1. Never write it again.
seed: 7
trials: 6
max_epochs: 150
problems:
  - {name: xor, init: {uniform: 2}}
  - {name: file, path: plums.csv, hidden: 2}
algorithms:
  - {name: bp, label: "BP, \"plain\"", learning_rate: 0.5}
  - name: rprop
figures:
  - {name: one-trial, kind: [trace, curves], cells: {problem: xor}, trial: 3}
