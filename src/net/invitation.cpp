#include "net/invitation.hpp"
