/* The solution of the linear system whose rows end in their right side, rounded to the working precision. */
procedure solve(rows) {
  var n, i, j, k, row, share, solution;
  n = length(rows);
  for i from 0 to n - 1 do
    for j from 0 to n - 1 do
      if j != i then {
        row = rows[j];
        share = number(row[i] / rows[i][i]);
        for k from i to n do row[k] = number(row[k] - share * rows[i][k]);
        rows[j] = row;
      };
  solution = [||];
  for i from 0 to n - 1 do solution = solution :. nearest(rows[i][n] / rows[i][i]);
  return solution;
};
