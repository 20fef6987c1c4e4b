// Namespaces that the whole library sees.
global using System;
global using System.Collections;
global using System.Collections.Generic;
global using System.Globalization;
global using System.Reflection;
global using System.Runtime.CompilerServices;
global using System.Runtime.InteropServices;
global using System.Text;
global using System.Threading;
