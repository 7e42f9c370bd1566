// leetcode-54
var spiralOrder = function(m){ return m.length? m.shift().concat(spiralOrder(_.unzip(m).reverse())):[]; };
