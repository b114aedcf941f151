// The C interface as a project would build it for itself.
#define YURAGI_C_IMPLEMENTATION
#include <yuragi/c_api.h>
