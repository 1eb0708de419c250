/** The label with the most weight, 1 a ballot by default. A tie goes to the earliest ballot. */
export function vote<Label>(ballots: readonly Label[], weights?: readonly number[]): Label {
  let winner = ballots[0];
  if (ballots.length === 1) return winner;
  const totals = new Map<Label, number>();
  ballots.forEach((label, i) => totals.set(label, (totals.get(label) ?? 0) + (weights?.[i] ?? 1)));
  for (const [label, total] of totals) if (total > totals.get(winner)!) winner = label;
  return winner;
}

/** The outcome for each sequence, given each voter's predictions for all of them. */
export function voteOnEach<Label>(
  predictions: readonly (readonly Label[])[],
  weights: readonly number[],
): Label[] {
  return predictions[0].map((_, i) =>
    vote(
      predictions.map((own) => own[i]),
      weights,
    ),
  );
}

export function countErrors<Label>(
  predictions: readonly Label[],
  labels: readonly Label[],
): number {
  return predictions.reduce((errors, label, i) => errors + Number(label !== labels[i]), 0);
}
