// Package matrix multiplies and adds the small matrices of the guard's network,
// which is nearly all the arithmetic of running and of training it.
package matrix

// Block divides the number of columns of every product.
const Block = 64

// A Matrix is a view of Values. Its rows may overlap.
type Matrix struct {
	Values              []float32
	Rows, Columns       int
	rowStep, columnStep int
}

// New returns a matrix of zeros.
func New(rows, columns int) Matrix {
	var m Matrix
	m.Reset(rows, columns)
	return m
}

// Reset makes m a matrix of zeros, in the memory that it has if that is enough.
func (m *Matrix) Reset(rows, columns int) {
	m.Values = append(m.Values[:0], make([]float32, rows*columns)...)
	*m = Matrix{m.Values, rows, columns, columns, 1}
}

// Row returns row i in place. The matrix must not be transposed.
func (m *Matrix) Row(i int) []float32 { return m.Values[i*m.rowStep:][:m.Columns] }

// At returns one value.
func (m *Matrix) At(row, column int) float32 { return m.Values[row*m.rowStep+column*m.columnStep] }

// Transposed returns a view of m with its rows as columns.
func (m *Matrix) Transposed() Matrix {
	return Matrix{m.Values, m.Columns, m.Rows, m.columnStep, m.rowStep}
}

// Inner returns a view of m without its first and last rows.
func (m *Matrix) Inner() Matrix {
	return Matrix{m.Values[m.rowStep:], m.Rows - 2, m.Columns, m.rowStep, 1}
}

// Triples returns a view of m in which each row holds three rows of m in turn.
// Multiplying it is a convolution.
func (m *Matrix) Triples() Matrix {
	return Matrix{m.Values, m.Rows - 2, 3 * m.Columns, m.rowStep, 1}
}

// AddProduct adds a times b to sum. Only a may be transposed.
func AddProduct(sum, a, b Matrix) {
	if sum.Rows != a.Rows || a.Columns != b.Rows || b.Columns != sum.Columns || b.Columns%Block != 0 {
		panic("matrix: the shapes do not fit")
	}
	addProduct(sum, a, b)
}

var addProduct = addProductPortable

func addProductPortable(sum, a, b Matrix) {
	// Eight sums at a time stay in registers.
	const group = 8
	for i := range sum.Rows {
		for j := 0; j < sum.Columns; j += group {
			s := (*[group]float32)(sum.Row(i)[j:])
			s0, s1, s2, s3, s4, s5, s6, s7 := s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]
			for k := range a.Columns {
				f, v := a.At(i, k), (*[group]float32)(b.Values[k*b.rowStep+j:])
				s0, s1, s2, s3 = s0+f*v[0], s1+f*v[1], s2+f*v[2], s3+f*v[3]
				s4, s5, s6, s7 = s4+f*v[4], s5+f*v[5], s6+f*v[6], s7+f*v[7]
			}
			*s = [group]float32{s0, s1, s2, s3, s4, s5, s6, s7}
		}
	}
}
