#include "textflag.h"

#define EACH(op) op(0, Y0); op(32, Y1); op(64, Y2); op(96, Y3); op(128, Y4); op(160, Y5); op(192, Y6); op(224, Y7)
#define LOAD(at, y) VMOVUPS at(DI), y
#define ADD(at, y) VFMADD231PS at(DX), Y8, y
#define STORE(at, y) VMOVUPS y, at(DI)

// func mulAddAVX2(sum *model.Vector, factors *float32, stride int, rows *model.Vector, count int)
TEXT ·mulAddAVX2(SB), NOSPLIT, $0-40
	MOVQ sum+0(FP), DI
	MOVQ factors+8(FP), SI
	MOVQ stride+16(FP), BX
	MOVQ rows+24(FP), DX
	MOVQ count+32(FP), CX
	EACH(LOAD)

row:
	VBROADCASTSS (SI), Y8
	EACH(ADD)
	LEAQ (SI)(BX*4), SI
	ADDQ $256, DX
	DECQ CX
	JNZ  row

	EACH(STORE)
	VZEROUPPER
	RET
