//go:build go1.27 && goexperiment.simd

#include "textflag.h"

// R0 to R3 walk the four windows, and R4 the weights. V0 to V7 are the sums, two vectors for each window.

#define ADVANCE(to, from, step) \
	Get from; step; I64Add; Set to

// Adds a window's next value times the weights, V8 and V9, to its sums.
#define ACCUMULATE(window, offset, sum0, sum1) \
	Get window; I32WrapI64; F32Load $offset; F32x4Splat; Set V10; \
	Get V10; Get V8; F32x4Mul; Get sum0; F32x4Add; Set sum0; \
	Get V10; Get V9; F32x4Mul; Get sum1; F32x4Add; Set sum1

#define STEP(offset, first, second) \
	Get R4; I32WrapI64; V128Load $first; Set V8; \
	Get R4; I32WrapI64; V128Load $second; Set V9; \
	ACCUMULATE(R0, offset, V0, V1); ACCUMULATE(R1, offset, V2, V3); \
	ACCUMULATE(R2, offset, V4, V5); ACCUMULATE(R3, offset, V6, V7)

// Writes a window's sums at R0, none below V8, and moves on by R5. The assembler drops the offset of a V128Store.
#define STORE(sum0, sum1) \
	Get R0; I32WrapI64; Get sum0; Get V8; F32x4Pmax; V128Store $0; \
	Get R0; I32WrapI64; I32Const $16; I32Add; Get sum1; Get V8; F32x4Pmax; V128Store $0; \
	ADVANCE(R0, R0, Get R5)

TEXT ·panelProduct(SB), NOSPLIT, $0-52
	MOVD bias+40(FP), R0
	Get R0; I32WrapI64; V128Load $0; Tee V0; Tee V2; Tee V4; Set V6
	Get R0; I32WrapI64; V128Load $16; Tee V1; Tee V3; Tee V5; Set V7

	I64Load depth+24(FP); I64Const $4; I64Mul; Set R5 // the bytes of a window
	MOVD windows+16(FP), R0
	ADVANCE(R1, R0, Get R5); ADVANCE(R2, R1, Get R5); ADVANCE(R3, R2, Get R5)
	MOVD weights+32(FP), R4
	Get R1; Set R6 // where the first window ends

	Loop // over depthStep values a turn
		STEP(0, 0, 16)
		STEP(4, 32, 48)
		ADVANCE(R0, R0, I64Const $8); ADVANCE(R1, R1, I64Const $8)
		ADVANCE(R2, R2, I64Const $8); ADVANCE(R3, R3, I64Const $8)
		ADVANCE(R4, R4, I64Const $64)
		Get R0; Get R6; I64LtU; BrIf $0
	End

	F32Load floor+48(FP); F32x4Splat; Set V8
	I64Load pitch+8(FP); I64Const $4; I64Mul; Set R5
	MOVD out+0(FP), R0
	STORE(V0, V1); STORE(V2, V3); STORE(V4, V5); STORE(V6, V7)
	RET
