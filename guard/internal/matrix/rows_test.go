package matrix

import (
	"math/rand/v2"
	"testing"
)

func TestRowsMatchTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for name, tc := range map[string]struct {
		apply func(target, row []float32)
		want  func(target, value float32) float32
	}{
		"AddScaled":          {func(sum, row []float32) { AddScaled(sum, row, -3) }, minusThrice},
		"portable AddScaled": {func(sum, row []float32) { addScaledPortable(sum, row, -3) }, minusThrice},
		"Raise":              {Raise, larger},
		"portable Raise":     {raisePortable, larger},
	} {
		for _, columns := range []int{Block, 3 * Block} {
			// Only the middle row may change.
			before, got, row := New(3, columns), New(3, columns), randomMatrix(random, 1, columns)
			for i := range before.Values {
				before.Values[i] = float32(random.IntN(9))
			}
			copy(got.Values, before.Values)
			tc.apply(got.Row(1), row.Values)
			for i, want := range before.Values {
				if i/columns == 1 {
					want = tc.want(want, row.Values[i%columns])
				}
				if got.Values[i] != want {
					t.Fatalf("%s: value %d of %d is %v, want %v", name, i, len(got.Values), got.Values[i], want)
				}
			}
		}
	}
}

func minusThrice(sum, value float32) float32 { return sum - 3*value }

func larger(floor, value float32) float32 { return max(floor, value) }
