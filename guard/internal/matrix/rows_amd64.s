#include "textflag.h"

// func addScaledWide(sum, row []float32, factor float32)
TEXT ·addScaledWide(SB), NOSPLIT, $0-52
	MOVQ         sum_base+0(FP), DI
	MOVQ         sum_len+8(FP), CX
	MOVQ         row_base+24(FP), SI
	VBROADCASTSS factor+48(FP), Y1

next:
	VMULPS  -32(SI)(CX*4), Y1, Y0
	VADDPS  -32(DI)(CX*4), Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     next

	VZEROUPPER
	RET

// func raiseWide(floors, row []float32)
TEXT ·raiseWide(SB), NOSPLIT, $0-48
	MOVQ floors_base+0(FP), DI
	MOVQ floors_len+8(FP), CX
	MOVQ row_base+24(FP), SI

next:
	VMOVUPS -32(SI)(CX*4), Y0
	VMAXPS  -32(DI)(CX*4), Y0, Y0
	VMOVUPS Y0, -32(DI)(CX*4)
	SUBQ    $8, CX
	JNZ     next

	VZEROUPPER
	RET
