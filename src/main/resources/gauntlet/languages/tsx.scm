; grammar: TreeSitterTsx
; extends: jsx typescript
; endings: tsx
