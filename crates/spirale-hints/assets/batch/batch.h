/* What a program in the batch runner calls. It includes nothing, so that no name of the learner's clashes. */
extern int spirale_on[];
extern long long spirale_last[];
void spirale_serve(void);
void spirale_tick(void);
void spirale_note(int site, int count, ...);
long long spirale_index(int site, long long index, long long length);

#define SPIRALE_OPEN_RESULT (fputc(31, stdout), stdout)
#define SPIRALE_CLOSE_RESULT fflush

#ifdef __cplusplus
#define SPIRALE_IS_POINTER(array) __is_same(__typeof__(array), __typeof__(&(array)[0]))
static int spirale_started = (spirale_serve(), 0);
#else
#define SPIRALE_IS_POINTER(array) \
    __builtin_types_compatible_p(__typeof__(array), __typeof__(&(array)[0]))
__attribute__((constructor)) static void spirale_start(void) { spirale_serve(); }
#endif
#define SPIRALE_LENGTH(array) \
    (SPIRALE_IS_POINTER(array) ? -1 : (long long)(sizeof(array) / sizeof((array)[0])))
