# Turns what BackbenchDigest.cmake gathered of a module into MACROS and FOLDERS, as flags.

separate_arguments(FLAGS UNIX_COMMAND "${FLAGS}")
list(APPEND FLAGS ${OPTIONS})

list(REMOVE_ITEM DEFINITIONS "" ${IMPORTED_DEFINITIONS})
list(TRANSFORM DEFINITIONS PREPEND "-D")
set(MACROS ${FLAGS} ${DEFINITIONS})
list(FILTER MACROS INCLUDE REGEX "^-D.")

set(FOLDERS ${FLAGS})
list(FILTER FOLDERS INCLUDE REGEX "^-I.")
foreach(folder IN ITEMS ${INCLUDE_DIRS})
  # Installed libraries differ from machine to machine, as the system's headers do.
  if(folder IN_LIST IMPORTED_DIRS)
    list(APPEND INSTALLED_FOLDERS "-I${folder}")
  else()
    list(APPEND FOLDERS "-I${folder}")
  endif()
endforeach()
