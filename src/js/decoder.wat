;; Undoes embedding.js's `toText`, in place. The same loop in JavaScript runs cold, and takes longer
;; than solving a million cells.
(module
  (import "host" "memory" (memory 1))
  ;; Gives the number of bytes.
  (func (export "decode") (param $end i32) (param $first i32) (param $singles i32) (result i32)
    (local $at i32) (local $length i32) (local $byte i32)
    (loop $next
      (local.set $byte (i32.sub (i32.load8_u (local.get $at)) (local.get $first)))
      (if (i32.ge_u (local.get $byte) (local.get $singles))
        (then
          (local.set $at (i32.add (local.get $at) (i32.const 1)))
          (local.set $byte
            (i32.add
              (i32.mul (i32.sub (local.get $byte) (local.get $singles)) (local.get $singles))
              (i32.sub (i32.load8_u (local.get $at)) (local.get $first))))))
      (i32.store8 (local.get $length) (local.get $byte))
      (local.set $length (i32.add (local.get $length) (i32.const 1)))
      (local.set $at (i32.add (local.get $at) (i32.const 1)))
      (br_if $next (i32.lt_u (local.get $at) (local.get $end))))
    (local.get $length)))
