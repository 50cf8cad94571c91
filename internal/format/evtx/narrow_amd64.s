#include "textflag.h"

// func narrow(out, utf16 []byte) bool
// AX counts characters. X2 gathers the bits of all of them.
TEXT ·narrow(SB), NOSPLIT, $0-49
	MOVQ out_base+0(FP), DI
	MOVQ out_len+8(FP), CX
	MOVQ utf16_base+24(FP), SI

	// The last eight characters may overlap those before them.
	MOVOU    -16(SI)(CX*2), X0
	MOVO     X0, X2
	PACKUSWB X0, X0
	MOVQ     X0, -8(DI)(CX*1)
	XORL     AX, AX
	SUBQ     $16, CX
	JL       eight

sixteen:
	MOVOU    (SI)(AX*2), X0
	MOVOU    16(SI)(AX*2), X1
	POR      X0, X2
	POR      X1, X2
	PACKUSWB X1, X0
	MOVOU    X0, (DI)(AX*1)
	ADDQ     $16, AX
	CMPQ     AX, CX
	JLE      sixteen

eight:
	// These are the next eight, or the last eight again.
	ADDQ     $8, CX
	CMPQ     AX, CX
	CMOVQGT  CX, AX
	MOVOU    (SI)(AX*2), X0
	POR      X0, X2
	PACKUSWB X0, X0
	MOVQ     X0, (DI)(AX*1)

	PSRLW    $7, X2
	PXOR     X0, X0
	PCMPEQW  X0, X2
	PMOVMSKB X2, AX
	CMPL     AX, $0xffff
	SETEQ    ret+48(FP)
	RET
