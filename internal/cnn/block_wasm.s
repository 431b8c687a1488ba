//go:build go1.27 && goexperiment.simd

#include "go_asm.h"
#include "textflag.h"

// R0 is the block and R1 its layer. R2 to R5 walk the four windows, and R6 the weights. R7 is the panel's offset
// in bytes among the filters, R8 counts the rows that are left, R9 is where the first window's row ends, and R10 is
// the bytes from the end of a row to the start of the next. V0 to V7 are the sums, two vectors for each window.

#define FIELD(of, offset) Get of; I32WrapI64; I64Load $offset
#define BYTES I64Const $4; I64Mul
#define ADVANCE(register, step) Get register; step; I64Add; Set register
#define ADVANCE_WINDOWS(step) ADVANCE(R2, step); ADVANCE(R3, step); ADVANCE(R4, step); ADVANCE(R5, step)

// Points a register at the start of a window.
#define WINDOW(register, i) FIELD(R0, block_in); FIELD(R0, (block_from+8*i)); BYTES; I64Add; Set register

// Adds a window's next value times the weights, V8 and V9, to its sums.
#define ACCUMULATE(window, offset, sum0, sum1) \
	Get window; I32WrapI64; F32Load $offset; F32x4Splat; Set V10; \
	Get V10; Get V8; F32x4Mul; Get sum0; F32x4Add; Set sum0; \
	Get V10; Get V9; F32x4Mul; Get sum1; F32x4Add; Set sum1

#define STEP(offset, first, second) \
	Get R6; I32WrapI64; V128Load $first; Set V8; \
	Get R6; I32WrapI64; V128Load $second; Set V9; \
	ACCUMULATE(R2, offset, V0, V1); ACCUMULATE(R3, offset, V2, V3); \
	ACCUMULATE(R4, offset, V4, V5); ACCUMULATE(R5, offset, V6, V7)

// Writes a window's sums, none below V8. The assembler drops the offset of a V128Store.
#define STORE(i, sum0, sum1) \
	FIELD(R0, block_out); FIELD(R0, (block_to+8*i)); BYTES; I64Add; Get R7; I64Add; Set R2; \
	Get R2; I32WrapI64; Get sum0; Get V8; F32x4Pmax; V128Store $0; \
	Get R2; I32WrapI64; I32Const $16; I32Add; Get sum1; Get V8; F32x4Pmax; V128Store $0

TEXT ·simdBlock(SB), NOSPLIT, $0-8
	MOVD work+0(FP), R0
	FIELD(R0, block_layer); Set R1
	FIELD(R1, layer_weights); Set R6
	FIELD(R0, block_rowStep); FIELD(R1, layer_rowLength); I64Sub; BYTES; Set R10
	I64Const $0; Set R7

	Loop // over the panels
		FIELD(R1, layer_bias); Get R7; I64Add; Set R2
		Get R2; I32WrapI64; V128Load $0; Tee V0; Tee V2; Tee V4; Set V6
		Get R2; I32WrapI64; V128Load $16; Tee V1; Tee V3; Tee V5; Set V7
		WINDOW(R2, 0); WINDOW(R3, 1); WINDOW(R4, 2); WINDOW(R5, 3)
		FIELD(R1, (layer_window+8)); Set R8

		Loop // over the rows
			Get R2; FIELD(R1, layer_rowLength); BYTES; I64Add; Set R9
			Loop // over depthStep values a turn
				STEP(0, 0, 16)
				STEP(4, 32, 48)
				ADVANCE_WINDOWS(I64Const $8)
				ADVANCE(R6, I64Const $64)
				Get R2; Get R9; I64LtU; BrIf $0
			End
			ADVANCE_WINDOWS(Get R10)
			ADVANCE(R8, I64Const $-1)
			Get R8; I64Const $0; I64Ne; BrIf $0
		End

		Get R1; I32WrapI64; F32Load $layer_floor; F32x4Splat; Set V8
		STORE(0, V0, V1); STORE(1, V2, V3); STORE(2, V4, V5); STORE(3, V6, V7)
		ADVANCE(R7, I64Const $32)
		Get R7; FIELD(R1, (layer_bias+8)); BYTES; I64LtU; BrIf $0
	End
	RET
